import type { AnyNode } from 'acorn';
import { labelOf } from '../../../measure/code/code.ts';
import { bare, isSame, nameOf, walk } from '../../../measure/code/syntax.ts';
import type { CodeFile } from '../own-code.ts';
import { declinedAt, type Fault, type Site } from './fault.ts';
import { isExact, readersByName, readersOf } from './readers.ts';

// What makes a step unsafe to rewrite, though it could be by itself.

/** Scaled one by one, `v += g; x += v` changes a jump's height, and `v += a; v *= k` a top speed. */
export function refuseCoupled(faults: Fault[]): void {
  for (const fault of faults) {
    const { step } = written(fault).located;
    const other = faults.find((one) => {
      const { code, located } = written(one);
      if (one === fault || !step || !located.step || code !== written(fault).code) return false;
      const { target, isProduct } = located.step;
      const isFed = !step.easing && step.amounts.some((amount) => reads(amount, target));
      return isFed || (isSame(target, step.target) && isProduct && !step.isProduct);
    });
    if (other) {
      const reason = `it works together with ${labelOf(other.line)}, and scaling each would change where things end up`;
      throw declinedAt(fault.line, reason);
    }
  }
}

/** A counter's tests are rewritten only in the code that plainly has the same counter. */
export function refuseFarReaders(fault: Fault, files: CodeFile[]): void {
  const { code: home, located } = written(fault);
  const { step } = located;
  if (!step || fault.step.cause !== 'frame-counter') return;
  const name = nameOf(step.target);
  const near = readersOf(located, step).tests.map(({ node }) => node);
  const others = files.filter((file) => file.name !== fault.step.source.file);
  for (const file of [home, ...others].filter(({ text }) => text.includes(name))) {
    for (const { program, shift } of file.scripts) {
      const { tests } = readersByName(program, step.target);
      const far = tests.find((test) => isExact(test) && !near.includes(test.node));
      if (!far) continue;
      const { line } = file.lines.positionOf(far.node.start + shift);
      const place = labelOf({ file: file === home ? fault.line.file : file.name, line });
      throw declinedAt(fault.line, `${place} may need ${name} to take exactly one step a frame`);
    }
  }
}

function written({ source, served }: Fault): Site {
  return source ?? served;
}

function reads(amount: AnyNode, target: AnyNode): boolean {
  let isRead = false;
  walk(amount, (node, path) => {
    const parent = path.at(-1);
    const isProperty = parent?.type === 'MemberExpression' && parent.property === node;
    isRead ||= !isProperty && node.type === bare(target).type && isSame(node, target);
  });
  return isRead;
}
