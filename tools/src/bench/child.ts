import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';

type Methods = Record<string, (argument: never) => unknown>;

export interface Child<Offered extends Methods> {
  /** One call at a time. */
  call<Name extends keyof Offered>(
    method: Name,
    ...argument: Parameters<Offered[Name]>
  ): Promise<Awaited<ReturnType<Offered[Name]>>>;
  stop(): Promise<unknown>;
}

/** Starts one of `processes/`. With BENCH_PROFILE set to a folder, it leaves a CPU profile there. */
export function startChild<Offered extends Methods>(
  name: string,
  databaseUrl = '',
  env: NodeJS.ProcessEnv = {},
): Child<Offered> {
  const profile = process.env['BENCH_PROFILE'];
  const child = fork(join(dirname(process.argv[1] as string), `${name}.mjs`), {
    env: { ...process.env, NODE_ENV: 'production', DATABASE_URL: databaseUrl, ...env },
    execArgv: ['--expose-gc', ...(profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : [])],
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  const ready = once(child, 'message');
  const exited = once(child, 'exit');
  child.on('exit', (code) => code === 0 || process.exit(1));
  return {
    async call(method, ...argument) {
      await ready;
      child.send({ method, argument: argument[0] });
      return (await once(child, 'message'))[0].answer;
    },
    stop() {
      child.disconnect();
      return exited;
    },
  };
}

/** In a child: answers the parent's calls until it leaves. */
export function offer(methods: Methods): void {
  process.on('message', async ({ method, argument }: { method: string; argument: never }) =>
    process.send?.({ answer: await methods[method]?.(argument) }),
  );
  process.on('disconnect', () => process.exit());
  process.send?.('ready');
}

/** A package of tools/peers. The type check runs without those, so the caller states what it uses. */
export function peer<Used>(name: string): Used {
  return createRequire(resolve('tools/peers/package.json'))(name) as Used;
}
