import type { SchemaPart } from '@sandtable/server-platform';
import * as shapes from '../views/pages.shapes';

const WINDOW = `
  "Only those with a name that holds this, whatever its case and accents."
  search: String
  "How many to skip."
  offset: Int
  "How many, up to 256. The default is 50."
  first: Int`;

export const pagesGraphql: SchemaPart = {
  outputs: [
    shapes.entrantPageSchema,
    shapes.standingsPageSchema,
    shapes.namePageSchema,
    shapes.gamePageSchema,
    shapes.countsSchema,
    shapes.myStandingSchema,
  ],
  inputs: [],
  sdl: /* GraphQL */ `
    "Narrows a list of entrants."
    enum EntrantFilter {
      "Those who have not dropped."
      active
      "Those of them who have not checked in."
      absent
    }

    "Narrows a list of games."
    enum GameFilter {
      "Those with no result."
      open
      "Those of them whose report is disputed."
      disputed
    }

    extend type Competition {
      "A page of the entrants. A search also finds their clubs."
      entrantPage(${WINDOW} "Which of them." only: EntrantFilter): EntrantPage!
      "A page of the standings."
      standingsPage(${WINDOW}): StandingsPage!
      "A page of those who have not dropped, by name."
      namePage(${WINDOW} "Instead, those who are in the latest published round." paired: Boolean): NamePage!
      "A page of the games. A search also finds a table's number. Only organisers get a draft's."
      gamePage(
        ${WINDOW}
        "Only this round's."
        round: Int
        "Only this entrant's."
        entrant: ID
        "Which of them."
        only: GameFilter
      ): GamePage!
      "Figures that would otherwise take a whole list."
      counts: CompetitionCounts!
      "The placings down to third, in each division."
      podium: [FinalPlacing!]!
      "Those of \`rounds\` that are in \`bracket\`, and have been published."
      knockoutRounds: [Round!]!
      "As \`rounds\`, but of a ladder's challenges only the latest 20 and those with no result."
      recentRounds: [Round!]!
      "The entrants in \`challengeable\`."
      withinReach: [Entrant!]!
      """
      The place of \`me\`, or of their team; the final one once it is finished. A round in a hall counts once all its
      results are in. Null while nobody has a point, and during a knockout.
      """
      myStanding: MyStanding
    }
  `,
};
