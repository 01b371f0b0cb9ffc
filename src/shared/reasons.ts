// Why a change mends a program, which is the hint that comes before it.

import * as v from 'valibot';
import { list } from './schemas';

/** `words` are the program's own, such as a variable's name. */
export const REASON = v.object({ code: v.picklist(['slip']), words: list(v.string()) });
export type Reason = Readonly<v.InferOutput<typeof REASON>>;
