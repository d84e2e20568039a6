import FingertipBuild
import FingertipDescription
import Foundation

// `fingertip run` turns into this program, with its request as the only argument.
guard CommandLine.arguments.count == 2,
    let request = try? JSONDecoder().decode(RunRequest.self, from: Data(CommandLine.arguments[1].utf8))
else {
    Console.tell(Diagnostic(.error, "this program is started by `fingertip run`"))
    exit(2)
}
do {
    try Runner(request).run()
} catch {
    Console.tell(error)
    exit(1)
}
