// Rewrites the types of the messages from locales/en.json: npm run messages
import { writeFileSync } from 'node:fs';
import { readCatalogue } from '../src/locales/catalogue.js';
import { TYPES_FILE, typesOf } from './message-types.js';

writeFileSync(TYPES_FILE, typesOf(readCatalogue('en')));
