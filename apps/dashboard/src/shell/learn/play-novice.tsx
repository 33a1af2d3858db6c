import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { signInPath, useNeedsAccount } from '../../account/session/use-me';
import { useAction } from '../../api/use-action';
import { createBattle, firstScenario } from '../../battle/setup/create-battle';
import { Button, ButtonLink, ErrorToast, type ButtonProps } from '../../ui';

/** Starts a game's first scenario against its easiest bot, on the side that the lessons teach. */
export function PlayNovice({ game, tone }: { game: string; tone?: ButtonProps['tone'] }): ReactNode {
  const router = useRouter();
  const start = useAction(async () => {
    const scenario = await firstScenario(game);
    router.push(
      await createBattle({ scenario, blue: { holder: 'me' }, red: { holder: 'bot', bot: 'novice' } }),
    );
  });
  return useNeedsAccount() ? (
    <ButtonLink href={signInPath('/learn')} tone={tone} icon="bot">
      Sign in to play the novice bot
    </ButtonLink>
  ) : (
    <>
      <Button tone={tone} icon="bot" disabled={start.busy} onClick={() => start.run()}>
        Play the novice bot
      </Button>
      <ErrorToast error={start.error} />
    </>
  );
}
