// Written by `npm run generate`. For Apollo Client: `new InMemoryCache(cacheConfig)`.
export const cacheConfig = {
  "typePolicies": {
    "Query": {
      "fields": {
        "battle": {
          "merge": true
        }
      }
    },
    "BattleState": {
      "merge": false
    },
    "ArmourBattery": {
      "keyFields": false
    },
    "ArmourMarker": {
      "keyFields": false
    },
    "ArmourObjective": {
      "keyFields": false
    },
    "ArmourUnit": {
      "keyFields": false
    },
    "ArmourZone": {
      "keyFields": false
    },
    "AuditEntry": {
      "keyFields": false
    },
    "AwayChoice": {
      "keyFields": false
    },
    "AwayMatter": {
      "keyFields": false
    },
    "BallotCandidate": {
      "keyFields": false
    },
    "Battle": {
      "keyFields": false
    },
    "BattleCompetition": {
      "keyFields": false
    },
    "Briefing": {
      "keyFields": false
    },
    "ClubGame": {
      "keyFields": false
    },
    "ClubName": {
      "keyFields": false
    },
    "Combatant": {
      "keyFields": false
    },
    "CompetitionVersion": {
      "keyFields": false
    },
    "Deleted": {
      "keyFields": false
    },
    "Formation": {
      "keyFields": false
    },
    "GameBattle": {
      "keyFields": false
    },
    "GivenAdjustment": {
      "keyFields": false
    },
    "Guest": {
      "keyFields": false
    },
    "ImportedClub": {
      "keyFields": false
    },
    "Match": {
      "keyFields": false
    },
    "MatchTeam": {
      "keyFields": false
    },
    "Member": {
      "keyFields": false
    },
    "OpenLink": {
      "keyFields": false
    },
    "OwnGame": {
      "keyFields": false
    },
    "PhoenixCloud": {
      "keyFields": false
    },
    "PhoenixFigure": {
      "keyFields": false
    },
    "PhoenixFormation": {
      "keyFields": false
    },
    "PhoenixGrade": {
      "keyFields": false
    },
    "PhoenixObjective": {
      "keyFields": false
    },
    "PhoenixProtection": {
      "keyFields": false
    },
    "PhoenixSmokeCleared": {
      "keyFields": false
    },
    "PhoenixSmokeLaid": {
      "keyFields": false
    },
    "PhoenixUnit": {
      "keyFields": false
    },
    "PhoenixWeapon": {
      "keyFields": false
    },
    "Piece": {
      "keyFields": false
    },
    "PlayerRanking": {
      "keyFields": false
    },
    "PlayerRecord": {
      "keyFields": false
    },
    "RematchVersion": {
      "keyFields": false
    },
    "Ruleset": {
      "keyFields": false
    },
    "RulesetName": {
      "keyFields": false
    },
    "SavedScenarioSummary": {
      "keyFields": false
    },
    "Scenario": {
      "keyFields": false
    },
    "SeasonRanking": {
      "keyFields": false
    },
    "SeasonRankingName": {
      "keyFields": false
    },
    "SeatPlayer": {
      "keyFields": false
    },
    "ServiceRecord": {
      "keyFields": false
    },
    "Smoke": {
      "keyFields": false
    },
    "TeamPlayer": {
      "keyFields": false
    },
    "VisitorGroup": {
      "keyFields": false
    },
    "WaitingEntry": {
      "keyFields": false
    },
    "WebhookDelivery": {
      "keyFields": false
    }
  },
  "possibleTypes": {
    "AccountOutcome": [
      "Account",
      "Conflict",
      "Forbidden",
      "NotFound"
    ],
    "AccountSummaryOutcome": [
      "AccountSummary",
      "Conflict",
      "Forbidden",
      "NotFound"
    ],
    "AccountsOutcome": [
      "AccountConnection",
      "Forbidden"
    ],
    "ApiTokensOutcome": [
      "ApiTokenConnection",
      "Forbidden",
      "NotFound"
    ],
    "ArmyListOutcome": [
      "ArmyList",
      "Forbidden",
      "NotFound"
    ],
    "AuditOutcome": [
      "AuditEntryConnection",
      "Forbidden",
      "NotFound"
    ],
    "BattleChallengesOutcome": [
      "BattleChallenges",
      "Forbidden",
      "NotFound"
    ],
    "BattleOutcome": [
      "Battle",
      "Conflict",
      "Forbidden",
      "NotFound"
    ],
    "BattleUpdateOutcome": [
      "BattleUpdate",
      "Conflict",
      "Forbidden",
      "NotFound"
    ],
    "ChallengeListOutcome": [
      "ChallengeList",
      "Forbidden",
      "NotFound"
    ],
    "ChallengeOutcome": [
      "Challenge",
      "Conflict",
      "Forbidden",
      "InvalidFile",
      "NotFound"
    ],
    "ChancesOutcome": [
      "Conflict",
      "Forbidden",
      "LiveChances",
      "NotFound"
    ],
    "ChatMessageOutcome": [
      "ChatMessage",
      "Forbidden",
      "NotFound"
    ],
    "CheckScenarioOutcome": [
      "InvalidFile",
      "Scenario"
    ],
    "ClaimSeatOutcome": [
      "Battle",
      "Conflict",
      "Forbidden",
      "NotFound",
      "Refused"
    ],
    "ClubBadgeOutcome": [
      "ClubBadge",
      "Forbidden",
      "NotFound"
    ],
    "ClubBattlesOutcome": [
      "BattleConnection",
      "Forbidden",
      "NotFound"
    ],
    "ClubExportOutcome": [
      "Conflict",
      "ExportedClub",
      "Forbidden",
      "NotFound"
    ],
    "ClubGameOutcome": [
      "ClubGame",
      "Conflict",
      "Forbidden",
      "NotFound"
    ],
    "ClubGamesOutcome": [
      "ClubGameList",
      "Forbidden",
      "NotFound"
    ],
    "ClubImportOutcome": [
      "Conflict",
      "Forbidden",
      "ImportedClub",
      "InvalidFile"
    ],
    "ClubOutcome": [
      "Club",
      "Conflict",
      "Forbidden",
      "NotFound"
    ],
    "CoachingOutcome": [
      "CoachingRun",
      "Conflict",
      "Forbidden",
      "NotFound"
    ],
    "CompetitionChange": [
      "Competition",
      "Conflict",
      "Forbidden",
      "InvalidFile",
      "NotFound"
    ],
    "CompetitionOutcome": [
      "Competition",
      "Forbidden",
      "NotFound"
    ],
    "CompetitionVersionOutcome": [
      "CompetitionVersion",
      "Forbidden",
      "NotFound"
    ],
    "CreateBattleOutcome": [
      "CreatedBattle",
      "Forbidden",
      "InvalidFile",
      "NotFound"
    ],
    "CreateTokenOutcome": [
      "Conflict",
      "CreatedToken",
      "Forbidden",
      "NotFound"
    ],
    "CsvOutcome": [
      "CsvFile",
      "Forbidden",
      "NotFound"
    ],
    "DataExportOutcome": [
      "DataExport",
      "Forbidden"
    ],
    "DeleteCompetitionOutcome": [
      "Conflict",
      "Deleted",
      "Forbidden",
      "NotFound"
    ],
    "DeleteDraftOutcome": [
      "Conflict",
      "Deleted",
      "Forbidden",
      "NotFound"
    ],
    "DeleteOutcome": [
      "Deleted",
      "Forbidden",
      "NotFound"
    ],
    "DraftOutcome": [
      "Conflict",
      "Forbidden",
      "NotFound",
      "ScenarioDraft"
    ],
    "EmailAddressOutcome": [
      "Conflict",
      "EmailAddress",
      "Forbidden",
      "NotFound"
    ],
    "EndBattleOutcome": [
      "Battle",
      "Conflict",
      "Forbidden",
      "NotFound",
      "Refused"
    ],
    "ErasedVisitorsOutcome": [
      "ErasedVisitors",
      "Forbidden"
    ],
    "Event": [
      "ArmourActivationEnded",
      "ArmourArmiesMustered",
      "ArmourAttackDeclared",
      "ArmourAttackResolved",
      "ArmourAttackRolled",
      "ArmourBarrageFell",
      "ArmourBattleJoined",
      "ArmourBonusPolicySet",
      "ArmourChainPlayed",
      "ArmourCommandRolled",
      "ArmourCommandSpent",
      "ArmourCommandTested",
      "ArmourCommandTied",
      "ArmourDeployed",
      "ArmourExposureEnded",
      "ArmourFireDrawn",
      "ArmourFireForEffectBegan",
      "ArmourFireHeld",
      "ArmourGameEnded",
      "ArmourGroupActivated",
      "ArmourGroupRallied",
      "ArmourHeadquartersSet",
      "ArmourInitiativeSettled",
      "ArmourLogisticsEnded",
      "ArmourMarkersSet",
      "ArmourMissionAdjusted",
      "ArmourMissionCalled",
      "ArmourMissionEnded",
      "ArmourMissionLapsing",
      "ArmourMissionMaintained",
      "ArmourMoraleLost",
      "ArmourMoveDeclared",
      "ArmourMoveHalted",
      "ArmourObjectiveTaken",
      "ArmourOpportunityOffered",
      "ArmourPulseBegan",
      "ArmourPulseEnded",
      "ArmourReservesEntered",
      "ArmourResponseRolled",
      "ArmourRetreatRolled",
      "ArmourStaffOrdersLapsed",
      "ArmourStaffRestocked",
      "ArmourStandingOrderSet",
      "ArmourStandingOrdersConsulted",
      "ArmourSuppressionRemoved",
      "ArmourTurnBegan",
      "ArmourTurnEnded",
      "ArmourUnitDispersed",
      "ArmourUnitMoved",
      "ArmourUnitPlaced",
      "ArmourUnitRallied",
      "ArmourUnitRevealed",
      "ArmourWildDiceGained",
      "AwayOrderFollowed",
      "AwayOrderSet",
      "Closed",
      "Corrected",
      "Created",
      "Decided",
      "DrawDeclined",
      "DrawOffered",
      "Forked",
      "PhoenixActionDeclared",
      "PhoenixActivationBegan",
      "PhoenixActivationEnded",
      "PhoenixAgendaSaved",
      "PhoenixBattleEnded",
      "PhoenixBlastSuffered",
      "PhoenixCommandPointsChanged",
      "PhoenixCommandTaken",
      "PhoenixDeployed",
      "PhoenixFigureRemoved",
      "PhoenixFiguresMoved",
      "PhoenixFireHeld",
      "PhoenixHitResolved",
      "PhoenixHitsCounted",
      "PhoenixInitiativeDecided",
      "PhoenixInterruptBegan",
      "PhoenixInterruptDeclined",
      "PhoenixInterruptPrepared",
      "PhoenixInterruptResolved",
      "PhoenixKnockoutRolled",
      "PhoenixLeaderBrevetted",
      "PhoenixLeaderLost",
      "PhoenixMarchBegan",
      "PhoenixMeleeFought",
      "PhoenixMeleeLeft",
      "PhoenixMoraleChanged",
      "PhoenixObjectiveTaken",
      "PhoenixRallyForced",
      "PhoenixRanksChecked",
      "PhoenixReserveLost",
      "PhoenixSecretConsulted",
      "PhoenixShakenAbandoned",
      "PhoenixShotsFired",
      "PhoenixShotsLost",
      "PhoenixSmokeCleared",
      "PhoenixSmokeLaid",
      "PhoenixStandingOrderSet",
      "PhoenixStoodFast",
      "PhoenixStrategicMovementEnded",
      "PhoenixStrategicMovementOffered",
      "PhoenixTurnBegan",
      "PhoenixUnitDetached",
      "PhoenixUnitEliminated",
      "PhoenixUnitMoraleChanged",
      "PhoenixUnitRevealed",
      "PhoenixUnitWaited",
      "PhoenixUnitsConsolidated",
      "PhoenixUnitsReorganised",
      "PhoenixWarheadLanded",
      "QuestionAsked",
      "ReactionCalled",
      "ReactionWithdrawn",
      "Restored",
      "ResultConfirmed",
      "SeatClaimed",
      "SeatKept",
      "SeatOffered",
      "SeatPassed",
      "Started",
      "TakeBackDenied",
      "TakeBackRequested",
      "TakenBack",
      "TimeCalled"
    ],
    "EventPageOutcome": [
      "EventPage",
      "Forbidden",
      "NotFound"
    ],
    "ExportOutcome": [
      "Conflict",
      "ExportedBattle",
      "Forbidden",
      "NotFound"
    ],
    "FactionWinRatesOutcome": [
      "FactionWinRateTable",
      "Forbidden",
      "NotFound"
    ],
    "Failure": [
      "AnswerNeeded",
      "Conflict",
      "Forbidden",
      "InvalidFile",
      "NotFound",
      "Refused"
    ],
    "ForkOutcome": [
      "Conflict",
      "CreatedBattle",
      "Forbidden",
      "NotFound",
      "Refused"
    ],
    "FriendliesOutcome": [
      "Forbidden",
      "FriendlyConnection",
      "NotFound"
    ],
    "FriendlyOutcome": [
      "Conflict",
      "Forbidden",
      "Friendly",
      "NotFound"
    ],
    "GameView": [
      "ArmourView",
      "PhoenixView"
    ],
    "GiveOrderOutcome": [
      "AnswerNeeded",
      "Conflict",
      "Forbidden",
      "NotFound",
      "OrderAccepted",
      "Refused"
    ],
    "GuestOutcome": [
      "Forbidden",
      "Guest"
    ],
    "HindsightOutcome": [
      "Conflict",
      "Hindsight",
      "NotFound"
    ],
    "HintOutcome": [
      "Conflict",
      "Forbidden",
      "Hint",
      "NotFound"
    ],
    "ImportOutcome": [
      "Forbidden",
      "ImportedBattle",
      "InvalidFile"
    ],
    "InboxUpdateOutcome": [
      "Forbidden",
      "InboxUpdate"
    ],
    "InvitationOutcome": [
      "Conflict",
      "Forbidden",
      "Invitation",
      "NotFound"
    ],
    "InvitationPreviewOutcome": [
      "InvitationPreview",
      "NotFound"
    ],
    "IssueWebhookOutcome": [
      "Conflict",
      "Forbidden",
      "IssuedWebhook",
      "NotFound"
    ],
    "JoinLinkOutcome": [
      "Forbidden",
      "JoinLink",
      "NotFound"
    ],
    "JoinRequestsOutcome": [
      "Forbidden",
      "JoinRequestList",
      "NotFound"
    ],
    "LinkOfferOutcome": [
      "Conflict",
      "Forbidden",
      "LinkOffer",
      "NotFound"
    ],
    "MemberOutcome": [
      "Conflict",
      "Forbidden",
      "Member",
      "NotFound"
    ],
    "MembersOutcome": [
      "Forbidden",
      "MemberConnection",
      "NotFound"
    ],
    "NewGuestOutcome": [
      "Forbidden",
      "NewGuest"
    ],
    "NoteOutcome": [
      "Conflict",
      "Forbidden",
      "NotFound",
      "Note"
    ],
    "NotificationSettingsOutcome": [
      "Conflict",
      "Forbidden",
      "NotificationSettings"
    ],
    "NotificationsOutcome": [
      "Forbidden",
      "NotificationConnection"
    ],
    "OfferSeatOutcome": [
      "Conflict",
      "Forbidden",
      "Invitation",
      "NotFound",
      "Refused"
    ],
    "OneTimeLinkOutcome": [
      "Conflict",
      "Forbidden",
      "NotFound",
      "OneTimeLink"
    ],
    "OpenLinksOutcome": [
      "Forbidden",
      "NotFound",
      "OpenLinkConnection"
    ],
    "OwnJoinRequestOutcome": [
      "Conflict",
      "Forbidden",
      "NotFound",
      "OwnJoinRequest"
    ],
    "PhoenixTask": [
      "PhoenixActionTask",
      "PhoenixBrevetTask",
      "PhoenixCoverTask",
      "PhoenixInterruptTask",
      "PhoenixMeleeTask"
    ],
    "PhotoOutcome": [
      "Conflict",
      "Forbidden",
      "NotFound",
      "Photo"
    ],
    "PlayerOutcome": [
      "Conflict",
      "Forbidden",
      "NotFound",
      "Player"
    ],
    "PlayerRecordOutcome": [
      "Forbidden",
      "NotFound",
      "PlayerRecord"
    ],
    "PlayersOutcome": [
      "Forbidden",
      "NotFound",
      "PlayerConnection"
    ],
    "Prompt": [
      "ArmourActivationPrompt",
      "ArmourChainPrompt",
      "ArmourConfirmPrompt",
      "ArmourDefencePrompt",
      "ArmourDeployPrompt",
      "ArmourLogisticsPrompt",
      "ArmourMaintainPrompt",
      "ArmourOpportunityPrompt",
      "ArmourOrdersPrompt",
      "ArmourSpottedPrompt",
      "ArmourStandingOrdersPrompt",
      "AwayOrdersPrompt",
      "ConfirmResultPrompt",
      "DrawOfferPrompt",
      "PhoenixActivationPrompt",
      "PhoenixBrevetPrompt",
      "PhoenixCallInterruptPrompt",
      "PhoenixConfirmActionPrompt",
      "PhoenixDeployPrompt",
      "PhoenixInterruptPrompt",
      "PhoenixMeleePrompt",
      "PhoenixRevealPrompt",
      "PhoenixStandingOrdersPrompt",
      "PhoenixStrategicMovementPrompt",
      "PhoenixTakeCoverPrompt",
      "QuestionPrompt",
      "ReactionPrompt",
      "TakeBackPrompt",
      "TakeBackRequestPrompt"
    ],
    "QuestionField": [
      "ChoiceField",
      "DiceField",
      "LengthField",
      "YesNoField"
    ],
    "RatingsOutcome": [
      "Forbidden",
      "NotFound",
      "RatingConnection"
    ],
    "RecoverGuestOutcome": [
      "Conflict",
      "Forbidden",
      "Guest",
      "NotFound"
    ],
    "RecoveryCodesOutcome": [
      "Forbidden",
      "RecoveryCodes"
    ],
    "RecoveryLinkOutcome": [
      "Conflict",
      "Forbidden",
      "RecoveryLink"
    ],
    "RecoveryOptionsOutcome": [
      "Conflict",
      "Forbidden",
      "RecoveryOptions"
    ],
    "RematchVersionOutcome": [
      "Forbidden",
      "NotFound",
      "RematchVersion"
    ],
    "RemovalOutcome": [
      "Conflict",
      "Deleted",
      "Forbidden",
      "NotFound"
    ],
    "ReportOutcome": [
      "Conflict",
      "Forbidden",
      "NotFound",
      "WrittenReport"
    ],
    "ReviewOutcome": [
      "Conflict",
      "Review"
    ],
    "SaveScenarioOutcome": [
      "Conflict",
      "Forbidden",
      "InvalidFile",
      "NotFound",
      "SavedScenario"
    ],
    "SavedScenarioOutcome": [
      "Forbidden",
      "NotFound",
      "SavedScenario"
    ],
    "ScenarioOutcome": [
      "NotFound",
      "Scenario"
    ],
    "SeasonRankingOutcome": [
      "Conflict",
      "Forbidden",
      "NotFound",
      "SeasonRanking"
    ],
    "SeasonRankingsOutcome": [
      "Forbidden",
      "NotFound",
      "SeasonRankingList"
    ],
    "SeatTokenOutcome": [
      "Forbidden",
      "NotFound",
      "SeatToken"
    ],
    "SheetOutcome": [
      "Forbidden",
      "InvalidFile",
      "NotFound",
      "SheetReport"
    ],
    "StoryOutcome": [
      "Conflict",
      "StoryConnection"
    ],
    "UnreadCountOutcome": [
      "Forbidden",
      "UnreadCount"
    ],
    "VisitorGroupsOutcome": [
      "Forbidden",
      "VisitorGroups"
    ],
    "WebhookDeliveriesOutcome": [
      "Forbidden",
      "NotFound",
      "WebhookDeliveryConnection"
    ],
    "WebhookDeliveryOutcome": [
      "Conflict",
      "Forbidden",
      "NotFound",
      "WebhookDelivery"
    ],
    "WebhookOutcome": [
      "Conflict",
      "Forbidden",
      "NotFound",
      "Webhook"
    ],
    "WebhooksOutcome": [
      "Forbidden",
      "NotFound",
      "WebhookConnection"
    ],
    "WinRatesOutcome": [
      "Forbidden",
      "NotFound",
      "WinRateTable"
    ]
  }
};
