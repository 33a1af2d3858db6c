/** A rule that is inside no other, with whatever it holds. */
const OUTER_RULE = /([^{}]+)\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}/g;
const LIGHT_DARK = /light-dark\(((?:[^(),]|\([^()]*\))+),((?:[^()]|\([^()]*\))+)\)/g;

/** The rules that a picture's markup can use. Colours get a media query, since older browsers lack `light-dark`. */
export function stylesFor(markup: string, css: string): string {
  const classes = new Set(
    [...markup.matchAll(/class="([^"]*)"/g)].flatMap(([, names = '']) => names.split(' ')),
  );
  const rules = [...css.matchAll(OUTER_RULE)].flatMap(([rule, selector = '']) => {
    const named = [...selector.matchAll(/\.([\w-]+)/g)].map(([, name = '']) => name);
    const isUsed = named.length > 0 ? named.some((name) => classes.has(name)) : /^(:root|\[)/.test(selector);
    return isUsed ? [rule] : [];
  });
  const dark = rules.filter((rule) => rule.includes('light-dark(')).join('');
  return `${rules.join('').replace(LIGHT_DARK, '$1')}@media(prefers-color-scheme:dark){${dark.replace(LIGHT_DARK, '$2')}}`;
}
