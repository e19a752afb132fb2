import { refusal, type Refusal, type RefusalCode } from '../../protocol/index.ts';

/** Ends a request early; the transport turns it into the reply. */
export class Refused extends Error {
  override readonly name = 'Refused';
  readonly refusal: Refusal;

  constructor(code: RefusalCode, retryAfter?: number) {
    super(code);
    this.refusal = refusal(code, retryAfter);
  }
}
