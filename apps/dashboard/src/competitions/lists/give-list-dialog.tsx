import { MOST_ARMY_POINTS } from '@sandtable/competition';
import { useState, type ReactNode } from 'react';
import { Choices, ConfirmDialog, DialogButton, Field, FileButton, Hint, Row, TextField } from '../../ui';
import type { ButtonProps } from '../../ui';
import shared from '../competitions.module.css';
import { useScope } from '../data/scope';
import { NumberField, SelectField } from '../inputs';
import { useRead } from '../../api/use-read';
import { OneList, SetArmyList, type Army, type Named, type WithLists } from '../data/lists';
import styles from './lists.module.css';
import { sendPdf } from './send-pdf';

const FORMS = [
  { value: 'text', label: 'Paste text' },
  { value: 'pdf', label: 'Upload a PDF' },
] as const;

interface GivingProps {
  competition: WithLists;
  entrant: Named;
  present: Army | null | undefined;
}

function FactionField(props: {
  factions: string[];
  value: string;
  onChange(faction: string): void;
}): ReactNode {
  const { factions, ...input } = props;
  if (factions.length === 0) return <TextField label="Faction" pattern=".*\S.*" {...input} />;
  const options = factions.map((value) => ({ value, label: value }));
  return <SelectField label="Faction" options={[{ value: '', label: 'Choose…' }, ...options]} {...input} />;
}

function GiveListDialog({
  competition,
  entrant,
  present,
  onClose,
}: GivingProps & { onClose(): void }): ReactNode {
  const scope = useScope();
  const { game, plan } = competition;
  const wantsList = plan.lists?.ask === 'lists';
  const limit = plan.lists?.pointsLimit ?? null;
  const [faction, setFaction] = useState(present?.faction ?? '');
  const [points, setPoints] = useState(present?.points ?? null);
  const [form, setForm] = useState(present?.form ?? 'text');
  const [typed, setTyped] = useState<string>();
  const [file, setFile] = useState<File>();
  const stored = useRead(
    OneList,
    { competition: scope.id, entrant: entrant.id, key: scope.key },
    { pause: present?.form !== 'text' },
  ).data?.armyList;
  const text = typed ?? (stored?.__typename === 'ArmyList' ? stored.text : null) ?? '';

  function send(): Promise<unknown> {
    if (form === 'pdf' && file) return sendPdf(scope, entrant.id, { faction, points }, file);
    const input = { faction, points, text: wantsList && form === 'text' ? text : null };
    return scope.act(SetArmyList, { entrant: entrant.id, input });
  }
  const lacksFile = wantsList && form === 'pdf' && !file && present?.form !== 'pdf';
  return (
    <ConfirmDialog
      wide={wantsList}
      title={`${entrant.name}: ${wantsList ? 'army list' : 'faction'}`}
      confirm="Hand it in"
      whyNot={(!faction && 'Give the faction.') || (lacksFile && 'Choose the PDF.')}
      onConfirm={send}
      onClose={onClose}
    >
      <div className={shared.fields}>
        <FactionField factions={game.factions} value={faction} onChange={setFaction} />
        {wantsList && (
          <NumberField
            label="Points"
            hint={limit === null ? undefined : `The limit is ${limit}.`}
            blank={limit === null ? 'Optional' : undefined}
            min={0}
            max={MOST_ARMY_POINTS}
            value={points}
            onChange={setPoints}
          />
        )}
      </div>
      {wantsList && <Choices label="The list" options={FORMS} value={form} onChange={setForm} />}
      {wantsList && form === 'text' && (
        <Field label="Text of the list" hint="As your army builder exports it.">
          <textarea
            required
            rows={10}
            spellCheck={false}
            className={styles.typed}
            value={text}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
      )}
      {wantsList && form === 'pdf' && (
        <Row>
          <FileButton accept="application/pdf,.pdf" onFile={setFile}>
            Choose a PDF
          </FileButton>
          <Hint>{file?.name ?? (present?.form === 'pdf' ? 'Or keep the present one.' : 'Up to 4 MB.')}</Hint>
        </Row>
      )}
      {present?.status === 'approved' && <Hint>A changed list needs approval again.</Hint>}
    </ConfirmDialog>
  );
}

export function GiveListButton({
  competition,
  entrant,
  present,
  ...button
}: GivingProps & ButtonProps): ReactNode {
  return (
    <DialogButton
      {...button}
      dialog={(close) => <GiveListDialog {...{ competition, entrant, present }} onClose={close} />}
    />
  );
}
