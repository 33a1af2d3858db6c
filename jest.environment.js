// jest's Node environment, with an ordinary global object. jest's own is a proxy behind V8's interceptors, so every
// mention of `Object`, `Math` or `Infinity` leaves JavaScript, and no function that has one is optimised well.
const { TestEnvironment } = require('jest-environment-node');
const vm = require('node:vm');

module.exports = class extends TestEnvironment {
  constructor(config, context) {
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    try {
      super(config, context);
    } finally {
      vm.createContext = createContext;
    }
  }
};
