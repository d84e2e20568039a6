// Rewritten iOS source imports the test kit alone. A module can hide Foundation's methods, as the one for such source
// does with timers and queues, only if Foundation is not in sight by another way.
@_exported import Fingertip
@_exported import FingertipTestKit
