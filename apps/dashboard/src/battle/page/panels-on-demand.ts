import { download } from '../../api/download';
import { onDemand } from '../../ui';

// They follow the map and the orders. The timeline asks for them at once, so the rest are there before they are wanted.
const panels = download(() => import('./panels'));

export const Timeline = onDemand(panels, 'Timeline', 'the timeline');
export const NotesPanel = onDemand(panels, 'NotesPanel', 'the notes');
export const Chat = onDemand(panels, 'Chat', 'the chat');
export const Briefing = onDemand(panels, 'Briefing', 'the briefing');
export const ForkOrigin = onDemand(panels, 'ForkOrigin');
export const StoredEnding = onDemand(panels, 'StoredEnding', 'the result');
