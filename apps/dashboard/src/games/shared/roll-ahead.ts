import type { RollRequest, Typed } from '@sandtable/battle';
import { createContext, type ReactNode } from 'react';

/**
 * Shows the card for an order's first roll, whose dice then give the order too, and so save a tap.
 * It is null unless the players roll their own dice.
 */
export const RollAheadContext = createContext<((order: Typed, roll: RollRequest) => ReactNode) | null>(null);
