import { capitalised, type Ruleset } from '@sandtable/battle';
import { scalarOf, unwrap, type JsonSchema } from '@sandtable/server-platform/plain';
import type { z } from 'zod';
import type { OptionSetting, ScenarioOption } from './scenarios.shapes';

/** Options travel as text, so that one form can set those of any game. */
function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value ?? null);
}

function choicesIn(json: JsonSchema): unknown[] {
  if (json['type'] === 'boolean') return [true, false];
  if ('const' in json) return [json['const']];
  return (
    (json['enum'] as unknown[] | undefined) ?? ((json['anyOf'] ?? []) as JsonSchema[]).flatMap(choicesIn)
  );
}

function kindOf(json: JsonSchema): ScenarioOption['kind'] {
  if (json['type'] === 'boolean') return 'boolean';
  if (choicesIn(json).length > 0) return 'choice';
  return json['type'] === 'integer' || json['type'] === 'number' ? 'number' : 'text';
}

export function optionsOf(ruleset: Ruleset, values: object): ScenarioOption[] {
  return Object.entries<z.ZodType>(ruleset.schemas.options.shape).map(([name, schema]) => {
    const { core, description = '' } = unwrap(schema, 'output');
    const scalar = scalarOf(core);
    const json = scalar?.kind === 'scalar' ? scalar.json : {};
    return {
      name,
      description,
      kind: kindOf(json),
      choices: choicesIn(json).map(asText),
      label:
        schema.meta()?.title ?? capitalised(name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)),
      value: asText((values as Record<string, unknown>)[name]),
      least: (json['minimum'] as number | undefined) ?? null,
      most: (json['maximum'] as number | undefined) ?? null,
    };
  });
}

function fromText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A setting stays text if an option of that name takes that text; otherwise it is read as JSON. */
export function optionValuesOf(rulesets: readonly Ruleset[], settings: OptionSetting[]): object {
  const takesText = ({ name, value }: OptionSetting): boolean =>
    rulesets.some(
      ({ schemas: { options } }) =>
        Object.hasOwn(options.shape, name) && (options.shape[name] as z.ZodType).safeParse(value).success,
    );
  return Object.fromEntries(
    settings.map((each) => [each.name, takesText(each) ? each.value : fromText(each.value)]),
  );
}
