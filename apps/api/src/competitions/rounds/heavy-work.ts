import { pairNextRound, ratings } from '@sandtable/competition';
import { SHEET_READERS } from '../../spreadsheets/imports/readers';
import { forecast } from './forecast';

/** Work that can take seconds. Its arguments and answers are plain values. */
export const HEAVY_WORK = { pairNextRound, ratings, forecast, ...SHEET_READERS };

export type Task = keyof typeof HEAVY_WORK;
export type InputOf<Name extends Task> = Parameters<(typeof HEAVY_WORK)[Name]>[0];
export type OutputOf<Name extends Task> = Awaited<ReturnType<(typeof HEAVY_WORK)[Name]>>;

export async function perform<Name extends Task>(task: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
  return (await HEAVY_WORK[task](input as never)) as OutputOf<Name>;
}
