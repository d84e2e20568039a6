import CFingertipProcess
import Glibc

/// A mistake in the command line.
struct UsageError: Error {
    let message: String

    init(_ message: String) { self.message = message }

    /// A word that is none of `choices`, with the one that was probably meant.
    init(unknown kind: String, _ word: String, among choices: [String]) {
        let nearest = choices.min { editDistance(word.lowercased(), $0) < editDistance(word.lowercased(), $1) }
        let guess = nearest.flatMap { editDistance(word.lowercased(), $0) <= 2 ? "did you mean '\($0)'?" : nil }
        message = "unknown \(kind) '\(word)'; \(guess ?? "see fingertip --help")"
    }
}

enum Option: String, CaseIterable {
    case help, version, fullscreen, headless, json, lock, predict, strict, all, watch, kiosk, yes
    case size, scale, record, replay, screenshot, device, letters, report, video, tolerance, diff, target, package,
        arch, output, inspect

    var takesValue: Bool {
        ![.help, .version, .fullscreen, .headless, .json, .lock, .predict, .strict, .all, .watch, .kiosk, .yes]
            .contains(self)
    }
    var flag: String { "--\(rawValue)" }
}

/// The command line, split into options and other words by getopt_long.
struct Arguments {
    private(set) var options: [Option: String] = [:]
    private(set) var words: [String] = []
    /// Each value of `--package`, which can be given many times.
    private(set) var packages: [String] = []

    init(_ arguments: [String]) throws(UsageError) {
        // Codes from here up cannot be mistaken for short options.
        let firstCode = 256
        var vector = (["fingertip"] + arguments).map { strdup($0) } + [nil]
        let names = Option.allCases.map { strdup($0.rawValue) }
        defer { for string in vector + names { free(string) } }
        let table = Option.allCases.enumerated().map { index, option in
            CFingertipProcess.option(
                name: names[index], has_arg: option.takesValue ? required_argument : no_argument, flag: nil,
                val: Int32(firstCode + index))
        }
        getopt_restart_silently()
        // The leading "-" keeps the words in order, and ":" tells a missing value from an unknown option.
        while true {
            let index = max(1, Int(getopt_index()))
            let code = Int(
                getopt_long(Int32(vector.count - 1), &vector, "-:h", table + [CFingertipProcess.option()], nil))
            guard code != -1 else { break }
            let value = getopt_argument().map { String(cString: $0) } ?? ""
            switch code {
            case 1: words.append(value)
            case Int(UInt8(ascii: "h")): options[.help] = ""
            case Int(UInt8(ascii: ":")): throw UsageError("\(arguments[index - 1]) needs a value; see fingertip --help")
            case firstCode...:
                let option = Option.allCases[code - firstCode]
                options[option] = value
                if option == .package { packages.append(value) }
            default:
                let flag = String(arguments[index - 1].prefix { $0 != "=" })
                let flags = Option.allCases.map(\.flag)
                throw flags.contains(flag)
                    ? UsageError("\(flag) takes no value") : UsageError(unknown: "option", flag, among: flags)
            }
        }
        words += arguments.dropFirst(Int(getopt_index()) - 1)
    }
}

private func editDistance(_ a: String, _ b: String) -> Int {
    var row = Array(0...b.count)
    for (i, left) in a.prefix(64).enumerated() {
        var next = [i + 1]
        for (j, right) in b.enumerated() {
            next.append(min(row[j + 1] + 1, next[j] + 1, row[j] + (left == right ? 0 : 1)))
        }
        row = next
    }
    return row[b.count]
}
