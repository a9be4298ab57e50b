/*
import fs from 'fs';
*/
require('fs').readFileSync(0, 'utf8');
console.log(1);
