// Version 2 of the panel's state. Its verdict has one stage with its evidence, and a repair of one line.

import * as v from 'valibot';

const WHERE_2 = v.pipe(
  v.looseObject({ stage: v.optional(v.string()), evidence: v.optional(v.unknown()) }),
  v.transform(({ stage, evidence, ...where }) => {
    // A crash is told by the verdict.
    const isFault = stage !== 'crash' && (stage ?? evidence) !== undefined;
    return { ...where, faults: isFault ? [{ part: stage, checks: [], example: evidence }] : [] };
  }),
);

const REPORT_2 = v.pipe(
  v.looseObject({ where: v.optional(WHERE_2), repair: v.optional(v.looseObject({})) }),
  v.transform(({ repair, ...report }) => ({ ...report, ...(repair && { fix: { changes: [repair] } }) })),
);

/** Gives the shape of version 3, which is yet to be checked. */
export const PANEL_2 = v.pipe(
  v.looseObject({
    version: v.literal(2),
    judging: v.optional(v.looseObject({ stage: v.looseObject({ report: v.optional(REPORT_2) }) })),
  }),
  v.transform((panel): unknown => ({ ...panel, version: 3 })),
);
