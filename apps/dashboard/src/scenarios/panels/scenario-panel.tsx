import type { Point } from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import type { z } from 'zod';
import { Hint, inWords, Row } from '../../ui';
import { freshName, slugOf } from '../../games/editor-kit/names';
import { appended, withValue, type Made, type ScenarioFile } from '../../games/editor-kit/paths';
import { useEditor } from '../../games/editor-kit/editor-context';
import type { Tool } from '../../games/editor-kit/game-editor';
import { PackSection } from './pack-section';
import { Section, ItemList, ToolButton } from '../../games/editor-kit/parts';
import { Setting } from '../../games/editor-kit/setting';

export const PERMANENCE =
  'A scenario’s own text, with every name and briefing, becomes a permanent part of any battle played with it, even if the scenario is later changed or deleted.';

export function ScenarioPanel(): ReactNode {
  const { game, scenario } = useEditor();
  const make = (file: ScenarioFile, at?: Point): Made =>
    appended(file, ['objectives'], { ...freshName(file, 'Objective'), ...game.objectiveAt(at) });
  const objective: Tool = { type: 'place', id: 'objective', name: 'Objective', make };
  // The id names the file. It follows the title unless the author gave it one of its own.
  const idFollows = scenario.id === slugOf(scenario.name);
  return (
    <>
      <Section title="Story">
        <Setting
          path={['name']}
          label="Title"
          then={(file, name) => (idFollows ? withValue(file, ['id'], slugOf(String(name))) : file)}
        />
        <Setting path={['summary']} label="The situation" />
        <Hint>{PERMANENCE}</Hint>
      </Section>
      <Section title="Objectives" path={['objectives']}>
        <ItemList of={['objectives']} />
        <Row>
          <ToolButton tool={objective} unplaced={make} icon="flag">
            Add an objective
          </ToolButton>
        </Row>
      </Section>
      <Section title="Rules">
        <game.Rules />
        {Object.entries<z.ZodType>(game.ruleset.schemas.options.shape).map(([name, schema]) => (
          <Setting
            key={name}
            path={['options', name]}
            label={schema.meta()?.title ?? inWords(name)}
            hint={schema.description}
          />
        ))}
      </Section>
      <PackSection />
    </>
  );
}
