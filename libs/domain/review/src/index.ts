export * from './analysis';
export * from './report';
