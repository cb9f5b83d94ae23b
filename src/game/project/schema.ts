import { z } from 'zod';
import { machineSchema } from '../../lab/machine.ts';
import {
  inputEventSchema,
  inputScriptSchema,
  MAX_EXPLORE_SECONDS,
  MAX_INPUT_EVENTS,
  MAX_SECONDS,
} from '../input/script.ts';
import { addressSchema, hostSchema } from '../outside/rules.ts';
import { storageSchema } from '../storage.ts';

/** Each is a whole check, of ten seconds or more. */
const MAX_SCENARIOS = 100;
export const MAX_TIMEOUT_SECONDS = 86_400;
const LONGEST_NAME = 100;
const LONGEST_TEXT = 10_000;
const LONGEST_LIST = 1000;

const text = z.string().max(LONGEST_TEXT).regex(/\S/, 'this must not be empty');
const path = text.refine((name) => !name.includes('\0'), 'this is not a path');
const texts = z.array(text).max(LONGEST_LIST);
const seconds = z.number().min(1).max(MAX_SECONDS);
const limit = z.number().min(0).max(1e6);

const [firstEvent, ...otherEvents] = inputEventSchema.options;
const strictEvent = z.discriminatedUnion('type', [
  firstEvent.strict(),
  ...otherEvents.map((event) => event.strict()),
]) as unknown as typeof inputEventSchema;

const scenarioSchema = z.strictObject({
  name: text.max(LONGEST_NAME),
  page: path.optional().describe('Where to start in the game, as in "boss.html" or "?level=3"'),
  storage: z
    .union([path, storageSchema], 'this must be an object, or the path of a JSON file')
    .optional()
    .describe('What localStorage holds at the start, or a JSON file of that'),
  press: texts.optional().describe('Keys, as in "Space@1s" or "ArrowRight@2s-4s"'),
  click: texts.optional().describe('Clicks in the 1280x720 page, as in "640,360@1s"'),
  act: texts.optional().describe('Any typed action, as in "pad:A@1s"'),
  input: path.optional().describe('A file of recorded input'),
  recorded: z
    .strictObject({
      viewport: inputScriptSchema.shape.viewport.unwrap().strict().optional(),
      events: z.array(strictEvent).max(MAX_INPUT_EVENTS),
    })
    .optional()
    .describe('Recorded input, kept here in place of a file'),
  explore: z.boolean().optional().describe('With no input, whether to play the game by itself'),
  exploreSeconds: z
    .number()
    .min(0)
    .max(MAX_EXPLORE_SECONDS)
    .optional()
    .describe('Game time that exploring may spend on going further into the game'),
  seconds: seconds.optional().describe('Game time in each run of this scenario'),
});
export type ScenarioFields = z.infer<typeof scenarioSchema>;

const acceptanceSchema = z.strictObject({
  file: path.describe('The source file. A * stands for the hash in the name of a built one.'),
  code: text.describe('The code as the check quotes it. Spaces do not matter.'),
  within: text.optional().describe('Which one, if the file has that code twice: its function'),
  reason: text.describe('Why it may depend on the refresh rate'),
});
/** One line of code in one file that is allowed to depend on the refresh rate. */
export type Acceptance = z.infer<typeof acceptanceSchema>;

const budgetsSchema = z.strictObject({
  minSpeed: limit.optional().describe('The lowest game speed, where 1 is right'),
  maxSpeed: limit.optional().describe('The highest game speed'),
  minFps: limit.optional().describe('The lowest average FPS'),
  minLow: limit.optional().describe('The lowest 1% low, in FPS'),
  maxP99: limit.optional().describe('The longest 99th percentile frame time, in ms'),
  maxLatency: limit.optional().describe('The longest input latency, in ms'),
});
export type ProjectBudgets = z.infer<typeof budgetsSchema>;

/** The fields of `looplab.json`, but for its format and version. */
export const projectSchema = z.strictObject({
  $schema: text.optional(),
  game: path.describe("The game's folder, its HTML file, or its address on localhost"),
  root: path.optional().describe('The folder that the page may load from, if it needs ../'),
  allowNetwork: z.boolean().optional().describe('Asks the user to let the game use the network'),
  allowHosts: z
    .array(hostSchema)
    .max(LONGEST_LIST)
    .optional()
    .describe('Asks the user to let the game reach these hosts'),
  serve: z
    .record(addressSchema, path)
    .optional()
    .describe('Local files, by the outside addresses that they answer'),
  scenarios: z
    .array(scenarioSchema)
    .max(MAX_SCENARIOS)
    .superRefine((scenarios, context) => {
      for (const [index, { name, input, recorded }] of scenarios.entries()) {
        const refuse = (message: string): void =>
          context.addIssue({ code: 'custom', path: [index], message });
        if (scenarios.findIndex((other) => other.name === name) < index) {
          refuse(`two scenarios are called "${name}"`);
        }
        if (input && recorded) refuse('give "input" or "recorded", not both');
      }
    })
    .optional()
    .describe('Ways to play the game. With none, LoopLab finds one by itself.'),
  seconds: seconds.optional().describe('Game time in each run, unless a scenario has its own'),
  timeout: z
    .number()
    .min(1)
    .max(MAX_TIMEOUT_SECONDS)
    .optional()
    .describe('Seconds of real time that the check of one scenario may take'),
  probes: texts.optional().describe('Values of the page to follow too, as in "player.x"'),
  ignore: texts.optional().describe('Leaves out things and lines whose name contains one of these'),
  machines: z
    .array(path)
    .max(LONGEST_LIST)
    .optional()
    .describe('PCs for `looplab profile`: presets, machine files or captures'),
  ownMachines: z
    .array(machineSchema)
    .max(LONGEST_LIST)
    .optional()
    .describe('More PCs for `looplab profile`, each as a machine file has it'),
  budgets: budgetsSchema.optional().describe('What `looplab profile` holds every PC to'),
  caps: z
    .array(z.number().min(1).max(1000))
    .max(LONGEST_LIST)
    .optional()
    .describe('Frame caps for `looplab savings`, in FPS'),
  accept: z
    .array(acceptanceSchema)
    .max(LONGEST_LIST)
    .optional()
    .describe('Lines that may depend on the refresh rate'),
});
export type Project = z.infer<typeof projectSchema>;
