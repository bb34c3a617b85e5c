console.log("Run a command with: npm start -s -- <command> --help");
