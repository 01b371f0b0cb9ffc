import type { Trial } from '../../../shared/report';
import type { Suspect } from '../../../shared/where';
import type { Toolchain } from '../../running/toolchain';
import { Workshop } from '../../running/workshop';

export function locateCrash(workshop: Workshop, toolchain: Toolchain, crash: Trial): Promise<Suspect[]> {
  return Promise.resolve(workshop && toolchain && crash && []);
}
