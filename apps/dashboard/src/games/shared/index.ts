export * from './consequences';
export * from './course';
export * from './field-of-view';
export * from './kill-zone';
export * from './standing';
export * from './standing-order-form';
