export * from './faction-win-rates';
export * from './handing-in';
export * from './list-rules';
export * from './secrecy';
