// What `#thread` means to tests, which import this package's source. Node cannot start a thread from TypeScript.
import "../../../dist/thread.js";
