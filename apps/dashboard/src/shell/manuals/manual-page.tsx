import type { ReactNode } from 'react';
import { Explained } from '../../ui/glossary/explained';
import { Card, Hint, Page, Stack } from '../../ui/layout';
import { ManualDiagram } from './manual-diagram';
import styles from './manual.module.css';
import type { Manual } from './render-manual';

function Contents({ manual: { name, sections } }: { manual: Manual }): ReactNode {
  return (
    <ul className={styles.contents}>
      {sections.map(({ id, title }) => (
        <li key={id}>
          <a href={`/rules/${name}#${id}`}>{title}</a>
        </li>
      ))}
    </ul>
  );
}

export function ManualList({ manuals }: { manuals: Manual[] }): ReactNode {
  return (
    <Page>
      <Stack gap={1}>
        <h1>Rules</h1>
        <Hint>
          Each game as Sandtable referees it, and what the games have in common. If you would rather start by
          playing, <a href="/learn">take the lessons</a>.
        </Hint>
      </Stack>
      <div className={styles.manuals}>
        {manuals.map((manual) => (
          <Card key={manual.name}>
            <h2>
              <a href={`/rules/${manual.name}`}>{manual.title}</a>
            </h2>
            <Contents manual={manual} />
          </Card>
        ))}
      </div>
    </Page>
  );
}

export function ManualPage({ manual }: { manual: Manual }): ReactNode {
  return (
    <Page>
      <div className={styles.manual}>
        <nav aria-label="Contents">
          <Contents manual={manual} />
        </nav>
        <Explained manual={manual.name}>
          <article className={styles.prose}>
            {manual.parts.map((part, index) =>
              typeof part === 'string' ? (
                <div key={index} dangerouslySetInnerHTML={{ __html: part }} />
              ) : (
                <ManualDiagram key={index} {...part} />
              ),
            )}
          </article>
        </Explained>
      </div>
    </Page>
  );
}
