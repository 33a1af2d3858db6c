import { copiesMade, DraftAutosave, uploadBrowserDrafts } from './draft-autosave';
import { browserDraft, browserDrafts, openDraft, type Draft } from './drafts';
import { deleteOnServer, saveOnServer } from './server-drafts';

jest.mock('./server-drafts', () => ({ saveOnServer: jest.fn(), deleteOnServer: jest.fn() }));
// No timer fires, as on a page that is left at once.
jest.useFakeTimers();

const server = new Map<string, string>();
const namesOnServer = () => [...server].map(([id, content]) => [id, JSON.parse(content).file.name]);

function change({ id, revision }: { id: string; revision?: string }, content?: string) {
  const held = server.get(id);
  if (held && held !== revision)
    return { __typename: 'Conflict', current: JSON.stringify({ content: held }), currentRevision: held };
  if (content) server.set(id, content);
  else server.delete(id);
  return { __typename: 'ScenarioDraft', revision: content };
}

const save = ({ id, revision, ...draft }: Draft) => change({ id, revision }, JSON.stringify(draft));

/** The server stores the draft, but the page is gone before the answer comes. */
function loseNextAnswer(): void {
  jest.mocked(saveOnServer).mockImplementationOnce((draft) => new Promise(() => save(draft)));
}

function openEditor() {
  openDraft({ file: { name: 'Blank' } });
  const autosave = new DraftAutosave(browserDrafts()[0]!);
  return { autosave, id: autosave.draft.id, edit: (name: string) => autosave.keep({ file: { name } }) };
}

beforeEach(() => {
  server.clear();
  const storage = Object.create({
    getItem: (key: string) => storage[key] ?? null,
    setItem: (key: string, value: string) => (storage[key] = value),
    removeItem: (key: string) => Reflect.deleteProperty(storage, key),
  });
  Object.defineProperty(globalThis, 'localStorage', { value: storage, configurable: true });
  jest.mocked(saveOnServer).mockImplementation(async (draft) => save(draft));
  jest.mocked(deleteOnServer).mockImplementation(async (draft) => change(draft));
});

test('the last edit replaces an earlier one whose answer the page never got', async () => {
  const { autosave, id, edit } = openEditor();
  edit('First');
  loseNextAnswer();
  void autosave.send();
  edit('Last');
  await uploadBrowserDrafts();
  expect(namesOnServer()).toEqual([[id, 'Last']]);
});

test('the last edit replaces an earlier one that another tab sent', async () => {
  const { id, edit } = openEditor();
  edit('First');
  await uploadBrowserDrafts();
  edit('Last');
  await uploadBrowserDrafts();
  expect(namesOnServer()).toEqual([[id, 'Last']]);
});

test('undoing everything removes an edit whose answer the page never got', async () => {
  const { autosave, edit } = openEditor();
  edit('First');
  loseNextAnswer();
  void autosave.send();
  edit('Blank');
  await uploadBrowserDrafts();
  expect(namesOnServer()).toEqual([]);
});

test('an edit from another device is kept, and this one goes on as a copy', async () => {
  const { id, edit } = openEditor();
  edit('Here');
  save({ ...browserDraft(id)!, file: { name: 'Elsewhere' }, editedAt: 1 });
  const before = copiesMade.get();
  await uploadBrowserDrafts();
  expect(namesOnServer()).toEqual([
    [id, 'Elsewhere'],
    [expect.any(String), 'Here'],
  ]);
  expect(copiesMade.get()).toBe(before + 1);
});
