export { Allow } from './allow';
export { memberOf, organiserOf, ownerOf, participantOf, viewerOf, type ClubResource } from './club-rules';
export { administrator, anyAccount, anyone, anyPerson } from './identity-rules';
