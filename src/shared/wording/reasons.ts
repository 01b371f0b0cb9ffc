// The hint that comes before a fix.

import { t } from '../../core/translate';
import type { Reason } from '../reasons';

export function describeReason({ code }: Reason): string {
  return { slip: t('One detail of this line is wrong.') }[code];
}
