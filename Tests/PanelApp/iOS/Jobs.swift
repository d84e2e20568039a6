import UIKit

/// iOS source for the end-to-end tests of what needs a process of its own. The first argument picks the job.
@main
enum Jobs {
    @MainActor static func main() throws {
        let words = Array(CommandLine.arguments.dropFirst())
        let defaults = words.last == "suite" ? UserDefaults(suiteName: "shared")! : UserDefaults.standard

        switch words.first {
        case "set":
            defaults.set(words[1], forKey: "word")
            defaults.set(URL(string: "https://example.invalid/a?b"), forKey: "address")
        case "set-and-wait":
            defaults.set(words[1], forKey: "word")
            say("set")
            sleep(60)
        case "set-for-ever":
            for count in 0... {
                defaults.set(String(repeating: "\(count % 10)", count: 300_000), forKey: "word")
                defaults.synchronize()
                if count == 0 { say("set") }
            }
        case "get": say(defaults.string(forKey: "word") ?? "nothing", defaults.url(forKey: "address") ?? "nowhere")
        case "reset": defaults.removePersistentDomain(forName: "FingertipPanelApp")
        case "folders":
            say(FileManager.default.urls(for: .documentDirectory, in: .userDomainMask)[0].path)
            say(NSSearchPathForDirectoriesInDomains(.cachesDirectory, .userDomainMask, true)[0])
            say(
                try FileManager.default.url(
                    for: .applicationSupportDirectory, in: .userDomainMask, appropriateFor: nil, create: false
                ).path)
            say(NSHomeDirectory() + "/Documents")
        case "fonts":
            for step in 0..<3000 {
                _ = "Pinch me".size(withAttributes: [.font: UIFont.systemFont(ofSize: 20 + Double(step) / 73)])
                if step % 1000 == 999 {
                    say(try String(contentsOfFile: "/proc/self/statm", encoding: .utf8).split(separator: " ")[1])
                }
            }
        default:
            UIApplicationMain(
                CommandLine.argc, CommandLine.unsafeArgv, NSStringFromClass(PanelApplication.self),
                NSStringFromClass(PanelDelegate.self))
        }
    }
}
