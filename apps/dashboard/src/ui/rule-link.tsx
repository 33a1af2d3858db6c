import type { ReactNode } from 'react';

/** A reference such as `armour-battles#rallying`, as an address. */
export function ruleHref(rule: string): string {
  return `/rules/${rule}`;
}

/** Opens the manual beside the battle, and not in its place. */
export function RuleLink({
  rule,
  children = 'Read the rule',
}: {
  rule: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <a href={ruleHref(rule)} target="sandtable-rules">
      {children}
    </a>
  );
}
