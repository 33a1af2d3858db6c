import { memo, type ReactNode } from 'react';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  bell: 'M4 17h16l-2-3v-4a6 6 0 00-12 0v4zM10 21h4',
  book: 'M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5zv14',
  bookmark: 'M7 4h10v16l-5-4-5 4z',
  bot: 'M6 8h12a2 2 0 012 2v7a2 2 0 01-2 2H6a2 2 0 01-2-2v-7a2 2 0 012-2zM12 8V4M9 13v1M15 13v1',
  bulb: 'M9.5 20h5M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z',
  calendar: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4',
  camera: 'M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6z',
  check: 'M5 12.5l4.5 4.5L19 7',
  clock: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2',
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  draw: 'M5 9h14M5 15h14',
  eye: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6z',
  filter: 'M4 5h16l-6 8v6l-4-2v-4z',
  first: 'M18 5l-7 7 7 7M6 5v14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  flag: 'M5 21V4M5 5c5-3 8 3 14 0v9c-6 3-9-3-14 0',
  fork: 'M12 21v-7M12 14c0-4-6-3-6-10M12 14c0-4 6-3 6-10',
  forward: 'M9 5l7 7-7 7',
  keyboard: 'M3 6h18v12H3zM7 10v.1M11 10v.1M15 10v.1M18 10v.1M8 14h8',
  last: 'M6 5l7 7-7 7M18 5v14',
  link: 'M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1',
  minus: 'M5 12h14',
  note: 'M4 4h16v12H10l-6 5zM8 8h8M8 12h5',
  pause: 'M8 5v14M16 5v14',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  person: 'M12 4a4 4 0 100 8 4 4 0 000-8zM4 21c0-4 3-6 8-6s8 2 8 6',
  phone: 'M7 3h10v18H7zM11 18h2',
  play: 'M7 4.5v15L19 12z',
  plus: 'M5 12h14M12 5v14',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3',
  rewind: 'M11 6l-6 6 6 6M19 6l-6 6 6 6',
  ruler: 'M3 16L16 3l5 5L8 21zM7.5 11.5l2 2M10.5 8.5l2 2M13.5 5.5l2 2',
  screen: 'M3 5h18v12H3zM8 21h8M12 17v4',
  send: 'M4 12h15M13 6l6 6-6 6',
  skip: 'M13 6l6 6-6 6M5 6l6 6-6 6',
  swap: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  target: 'M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  trophy: 'M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
  turnLeft: 'M4 4v5h5M4.5 9A8 8 0 114 13',
  turnRight: 'M20 4v5h-5M19.5 9a8 8 0 10.5 4',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  warning: 'M12 4l9.5 16h-19zM12 10v4M12 17v.1',
};

export type IconName = keyof typeof PATHS;

export const Icon = memo(function Icon({ name, size = 16 }: { name: IconName; size?: number }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" width={size} height={size} aria-hidden style={{ flex: 'none' }}>
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth={2}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
});
