import { checksOf, findingsOf, finished } from '@sandtable/battle';
import { calibrated, type EngineRuleset } from '@sandtable/engine';
import {
  dossierSteps,
  linksTo,
  reportFormatSchema,
  reportSteps,
  type ReportFormat,
  type ReportLinks,
} from '@sandtable/review';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { coachingOf } from './coach';
import { checkedFile, unverified } from '../io/battle-file';
import type { Context } from '../io/context';

interface Options {
  format: ReportFormat;
  link?: ReportLinks;
  coach?: boolean;
}

function battleLink(address: string): ReportLinks {
  const links = linksTo(address);
  if (!links)
    throw new InvalidArgumentError('Give a spectator link, such as https://club.example/battles/ID?key=KEY.');
  return links;
}

async function printReport(path: string, { format, link, coach }: Options, context: Context): Promise<void> {
  const { file, verification } = await checkedFile(path, context);
  if (!verification.ok) throw unverified(path, verification);
  const findings = findingsOf(checksOf(verification));
  const coaching = coach ? coachingOf(verification.ruleset, file.entries, context) : null;
  const ruleset = calibrated(verification.ruleset as EngineRuleset, coaching?.calibration);
  const dossier = finished(dossierSteps(ruleset, file));
  context.terminal.out(finished(reportSteps({ ...dossier, findings, coaching }, format, link)).text);
}

export function addReport(program: Command, context: Context): void {
  program
    .command('report')
    .description("print a battle file's after-action report")
    .argument('<file>', 'a battle file')
    .addOption(
      new Option(
        '--format <format>',
        'a printable page, Markdown for a forum, or every event for a spreadsheet',
      )
        .choices(reportFormatSchema.options)
        .default('html'),
    )
    .option(
      '--link <url>',
      "the battle's spectator link: adds links to its moments, and images to Markdown",
      battleLink,
    )
    .option('--coach', "add the coach's section, which takes some seconds")
    .action((path: string, options: Options) => printReport(path, options, context));
}
