import { win32 } from 'node:path';
import * as z from 'zod/mini';
import { LineProcess } from './line-process.ts';
import { combine, type Supply, type SupplyReading } from './supply.ts';

/** Prints one line of JSON for each line that it is sent. On a desktop both lists are empty. */
const SCRIPT = [
  'function Ask($class) { Get-CimInstance -Namespace root/wmi -ClassName $class -ErrorAction Ignore };',
  'while ($null -ne [Console]::In.ReadLine()) {',
  '[Console]::Out.WriteLine((ConvertTo-Json -Compress -Depth 3 -InputObject @{',
  'status = @(Ask BatteryStatus |',
  'Select-Object InstanceName, PowerOnline, Discharging, DischargeRate, RemainingCapacity);',
  'full = @(Ask BatteryFullChargedCapacity | Select-Object InstanceName, FullChargedCapacity)',
  '})) }',
].join(' ');

/** "Unknown" is 0x80000000 for a rate, and 0xFFFFFFFF for a capacity. */
const UNKNOWN_FROM = 2 ** 31;

/** From mW or mWh. */
const amount = z.catch(
  z.pipe(
    z.number().check(z.refine((milli) => Math.abs(milli) < UNKNOWN_FROM)),
    z.transform((milli) => Math.abs(milli) / 1000),
  ),
  Number.NaN,
);

const answer = z.object({
  status: z.array(
    z.object({
      InstanceName: z.string(),
      PowerOnline: z.boolean(),
      Discharging: z.boolean(),
      DischargeRate: amount,
      RemainingCapacity: amount,
    }),
  ),
  full: z.array(z.object({ InstanceName: z.string(), FullChargedCapacity: amount })),
});

export function windowsSupply(): Supply {
  // Starting PowerShell takes about a second of CPU, which would swamp what is being measured.
  const flags = ['-NoProfile', '-NonInteractive', '-InputFormat', 'None', '-Command', SCRIPT];
  const shell = new LineProcess(powerShellPath(process.env), flags);
  return {
    read: async () => parseWmi(await shell.ask()),
    close: () => shell.close(),
  };
}

/** In full, since Windows looks for a bare name in the current folder first. */
export function powerShellPath({ SystemRoot = '' }: NodeJS.ProcessEnv): string {
  const windows = win32.isAbsolute(SystemRoot) ? SystemRoot : 'C:\\Windows';
  return win32.join(windows, 'System32/WindowsPowerShell/v1.0/powershell.exe');
}

export function parseWmi(line: string): SupplyReading {
  const { status, full } = parseAnswer(line);
  const batteries = status.map(({ InstanceName, Discharging, ...gauge }) => {
    const capacityWh = full.find((own) => own.InstanceName === InstanceName)?.FullChargedCapacity;
    return {
      charge: capacityWh ? gauge.RemainingCapacity / capacityWh : undefined,
      capacityWh,
      watts: Discharging ? gauge.DischargeRate : 0,
    };
  });
  return combine(batteries, !status.some(({ PowerOnline }) => PowerOnline));
}

function parseAnswer(line: string): z.infer<typeof answer> {
  try {
    // Trimming also takes off a byte order mark.
    return answer.parse(JSON.parse(line.trim()));
  } catch (cause) {
    throw new Error('PowerShell gave an answer that is not a battery report', { cause });
  }
}
