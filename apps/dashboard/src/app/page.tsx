export { HomePage as default } from '../shell/home/home-page';
