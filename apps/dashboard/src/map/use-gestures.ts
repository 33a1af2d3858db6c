import type { Table } from '@sandtable/battlefield';
import { useEffect, useEffectEvent, type RefObject } from 'react';
import { isPressIgnored } from '../ui/second-press';
import type { MapDrag, MapInput, MapPointer } from './map-context';
import { pointerOf } from './pointing';

/** How far a press may wander and still be a tap, in pixels. */
const TAP_SLOP = { mouse: 4, touch: 10 };

interface Press {
  event: PointerEvent;
  pointer: MapPointer;
  drag: MapDrag | undefined;
  moved: boolean;
}

/** Tells taps, hovers and drags apart. Pointer events come before the ones that d3-zoom pans by. */
export function useGestures(
  svg: SVGSVGElement | null,
  table: Table,
  input: () => MapInput,
  claimed: RefObject<boolean>,
): void {
  const currentInput = useEffectEvent(input);
  const locate = useEffectEvent((on: SVGSVGElement, event: PointerEvent) => pointerOf(on, table, event));

  useEffect(() => {
    if (!svg) return undefined;
    let press: Press | undefined;
    const release = (): Press | undefined => {
      const released = press;
      press = undefined;
      claimed.current = false;
      return released;
    };
    const abandon = (): void => {
      const released = release();
      if (released?.moved) released.drag?.cancel?.();
    };

    const down = (event: PointerEvent): void => {
      abandon();
      if (!event.isPrimary || event.button !== 0) return;
      const pointer = locate(svg, event);
      press = { event, pointer, drag: currentInput().grab?.(pointer), moved: false };
      claimed.current = press.drag !== undefined;
      svg.setPointerCapture(event.pointerId);
    };
    const move = (event: PointerEvent): void => {
      if (press?.event.pointerId === event.pointerId) {
        const wander = Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY);
        press.moved ||= wander > TAP_SLOP[press.pointer.touch ? 'touch' : 'mouse'];
        if (press.moved) press.drag?.move(locate(svg, event));
      } else if (event.pointerType !== 'touch') {
        currentInput().onHover?.(locate(svg, event));
        svg.style.cursor = currentInput().cursor ?? '';
      }
    };
    const up = (event: PointerEvent): void => {
      const released = release();
      if (released?.moved) released.drag?.drop(locate(svg, event));
      else if (released && !isPressIgnored()) currentInput().onTap?.(released.pointer);
    };
    const leave = (event: PointerEvent): void => {
      if (event.pointerType !== 'touch') currentInput().onHover?.(null);
    };
    const escape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || document.querySelector('dialog[open]')) return;
      if (press) abandon();
      else currentInput().onEscape?.();
    };

    const listening = new AbortController();
    const options = { signal: listening.signal };
    svg.addEventListener('pointerdown', down, options);
    svg.addEventListener('pointermove', move, options);
    svg.addEventListener('pointerup', up, options);
    svg.addEventListener('pointercancel', abandon, options);
    svg.addEventListener('pointerleave', leave, options);
    addEventListener('keydown', escape, options);
    return () => listening.abort();
  }, [svg, claimed]);
}
