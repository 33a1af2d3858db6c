export { Chat } from '../chat/chat';
export { ForkOrigin } from '../forks';
export { NotesPanel } from '../notes';
export { Timeline } from '../replay/timeline/timeline';
export { Briefing } from './briefing';
export { StoredEnding } from './stored-ending';
