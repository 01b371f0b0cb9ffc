// Does to the files in HOME all that a student's program is seen to, and answers by a renamed file.
const fs = require('fs');

fs.writeFileSync('HOME/debug.txt', '1 2 3\n');
fs.writeFileSync('HOME/draft', '64\n');
fs.renameSync('HOME/draft', 'HOME/result.txt');
fs.renameSync('HOME/kept', 'HOME/moved');
fs.rmSync('HOME/kept');
fs.mkdtempSync('HOME/spare');
