import { Args, Context, Mutation, Query, Resolver } from '@nestjs/graphql';
import { CheckedArgs, CheckedInput, type Deleted, type Failure } from '@sandtable/server-platform';
import { CurrentCaller, type GraphqlContext } from '../callers/current-caller';
import type { Caller } from '../callers/caller';
import { Allow, anyAccount, anyone, anyPerson } from '../permissions';
import * as shapes from './accounts.shapes';
import type {
  Account,
  ChangePassword,
  Confirmation,
  DataExport,
  RecoverAccount,
  ResetPassword,
  SignIn,
  SignUp,
} from './accounts.shapes';
import type { Session } from '../credentials/sessions.shapes';
import { OwnAccount } from './own-account';
import { Sessions } from '../credentials/sessions';
import { SigningIn } from './sign-in';
import { SigningUp } from './sign-up';

type Entered = Promise<Account | Failure | undefined>;

@Resolver()
export class AccountsResolver {
  constructor(
    private readonly signingUp: SigningUp,
    private readonly signingIn: SigningIn,
    private readonly sessions: Sessions,
    private readonly own: OwnAccount,
  ) {}

  @Allow(anyone, { scope: 'read' })
  @Query()
  myAccount(@CurrentCaller() caller: Caller): Promise<Account | undefined> {
    return this.own.get(caller);
  }

  @Allow(anyAccount, { scope: 'closed-to-tokens' })
  @Query()
  mySessions(@CurrentCaller() caller: Caller): Promise<Session[]> {
    return this.sessions.list(caller);
  }

  @Allow(anyPerson, { scope: 'closed-to-tokens' })
  @Query()
  exportMyData(@CurrentCaller() caller: Caller): Promise<DataExport> {
    return this.own.export(caller);
  }

  @Allow(anyone, { scope: 'closed-to-tokens' })
  @Mutation()
  signUp(
    @CheckedInput(shapes.signUpSchema) input: SignUp,
    @Context() { caller, setCookie }: GraphqlContext,
  ): Entered {
    return this.signingUp.signUp(caller, input, setCookie);
  }

  @Allow(anyone, { scope: 'closed-to-tokens' })
  @Mutation()
  signIn(
    @CheckedInput(shapes.signInSchema) input: SignIn,
    @Context() { caller, setCookie }: GraphqlContext,
  ): Entered {
    return this.signingIn.signIn(caller, input, setCookie);
  }

  @Allow(anyAccount, { scope: 'closed-to-tokens' })
  @Mutation()
  signOut(@Context() { caller, setCookie }: GraphqlContext): Promise<Deleted | Failure> {
    return this.sessions.end(caller, undefined, setCookie);
  }

  @Allow(anyAccount, { scope: 'closed-to-tokens' })
  @Mutation()
  endSession(
    @Args('id') id: string,
    @Context() { caller, setCookie }: GraphqlContext,
  ): Promise<Deleted | Failure> {
    return this.sessions.end(caller, id, setCookie);
  }

  @Allow(anyAccount, { scope: 'closed-to-tokens' })
  @Mutation()
  changePassword(
    @CheckedArgs(shapes.changePasswordSchema) input: ChangePassword,
    @Context() { caller, setCookie }: GraphqlContext,
  ): Entered {
    return this.signingIn.changePassword(caller, input, setCookie);
  }

  @Allow(anyone, { scope: 'closed-to-tokens' })
  @Mutation()
  resetPassword(
    @CheckedArgs(shapes.resetPasswordSchema) input: ResetPassword,
    @Context() { caller, setCookie }: GraphqlContext,
  ): Entered {
    return this.signingIn.resetPassword(caller, input, setCookie);
  }

  @Allow(anyone, { scope: 'closed-to-tokens' })
  @Mutation()
  recoverAccount(
    @CheckedArgs(shapes.recoverAccountSchema) input: RecoverAccount,
    @Context() { caller, setCookie }: GraphqlContext,
  ): Entered {
    return this.signingIn.recoverByCode(caller, input, setCookie);
  }

  @Allow(anyPerson, { scope: 'closed-to-tokens' })
  @Mutation()
  eraseMe(
    @CheckedArgs(shapes.confirmationSchema) confirmation: Confirmation,
    @Context() { caller, setCookie }: GraphqlContext,
  ): Promise<Deleted | Failure> {
    return this.own.erase(caller, confirmation, setCookie);
  }
}
