import { Mutation, Query, Resolver } from '@nestjs/graphql';
import { CheckedArgs, type Failure } from '@sandtable/server-platform';
import type { Caller } from '../../callers/caller';
import { CurrentCaller } from '../../callers/current-caller';
import { Allow, anyAccount, anyone } from '../../permissions';
import { AccountRecovery } from './account-recovery';
import * as shapes from './recovery.shapes';
import type {
  CurrentPassword,
  EmailAddress,
  RecoveryCodes,
  RecoveryOptions,
  SetEmail,
} from './recovery.shapes';

@Resolver()
export class RecoveryResolver {
  constructor(private readonly recovery: AccountRecovery) {}

  @Allow(anyAccount, { scope: 'closed-to-tokens' })
  @Query()
  myRecoveryOptions(@CurrentCaller() caller: Caller): Promise<RecoveryOptions> {
    return this.recovery.optionsOf(caller);
  }

  @Allow(anyAccount, { scope: 'closed-to-tokens' })
  @Mutation()
  renewRecoveryCodes(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(shapes.currentPasswordSchema) { password }: CurrentPassword,
  ): Promise<RecoveryCodes | Failure> {
    return this.recovery.renewCodes(caller, password);
  }

  @Allow(anyAccount, { scope: 'closed-to-tokens' })
  @Mutation()
  setEmail(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(shapes.setEmailSchema) input: SetEmail,
  ): Promise<RecoveryOptions | Failure> {
    return this.recovery.setEmail(caller, input);
  }

  @Allow(anyone, { scope: 'closed-to-tokens' })
  @Mutation()
  confirmEmail(
    @CheckedArgs(shapes.confirmEmailSchema) { token }: { token: string },
  ): Promise<EmailAddress | Failure> {
    return this.recovery.confirmEmail(token);
  }

  @Allow(anyAccount, { scope: 'closed-to-tokens' })
  @Mutation()
  removeEmail(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(shapes.currentPasswordSchema) { password }: CurrentPassword,
  ): Promise<RecoveryOptions | Failure> {
    return this.recovery.removeEmail(caller, password);
  }

  @Allow(anyone, { scope: 'closed-to-tokens' })
  @Mutation()
  requestPasswordReset(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(shapes.resetRequestSchema) { email }: EmailAddress,
  ): Promise<EmailAddress | Failure> {
    return this.recovery.requestReset(caller, email);
  }
}
