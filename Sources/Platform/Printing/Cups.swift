import CFingertipCups
import FingertipPosix

/// The system's printers.
package struct Cups: PrintService {
    private typealias Text = UnsafePointer<CChar>
    private typealias Options = UnsafeMutablePointer<cups_option>?
    private typealias Destinations = UnsafeMutablePointer<cups_destination>?

    private static let library = Result {
        try SharedLibrary("libcups.so.2", having: "cupsPrintFiles", neededFor: "printing", from: "libcups2")
    }

    package static var isInstalled: Bool { (try? library.get()) != nil }

    package init() {}

    package func queues() throws(PrintFailure) -> [PrintQueue] {
        let library = try load()
        let list: @convention(c) (UnsafeMutablePointer<Destinations>) -> Int32 = library["cupsGetDests"]
        let free: @convention(c) (Int32, Destinations) -> Void = library["cupsFreeDests"]
        var destinations: Destinations = nil
        let count = list(&destinations)
        defer { free(count, destinations) }
        return UnsafeBufferPointer(start: destinations, count: Int(count)).filter { $0.instance == nil }.compactMap(
            Self.queue)
    }

    package func submit(_ job: PrintJob, to queue: PrintQueue) throws(PrintFailure) {
        let library = try load()
        let add: @convention(c) (Text, Text, Int32, UnsafeMutablePointer<Options>) -> Int32 = library["cupsAddOption"]
        let free: @convention(c) (Int32, Options) -> Void = library["cupsFreeOptions"]
        let send:
            @convention(c) (Text, Int32, UnsafePointer<UnsafeMutablePointer<CChar>?>, Text, Int32, Options) -> Int32 =
                library["cupsPrintFiles"]
        let lastError: @convention(c) () -> Text? = library["cupsLastErrorString"]

        let files = try Self.files(holding: job.documents)
        let paths = files.map { strdup($0.path) }
        var options: Options = nil
        let count = job.options.reduce(0) { add($1.key, $1.value, $0, &options) }
        defer {
            free(count, options)
            for path in paths { Foundation.free(path) }
            withExtendedLifetime(files) {}
        }
        guard send(queue.name, Int32(paths.count), paths, job.title, count, options) > 0 else {
            throw PrintFailure("\(queue.title) has not taken the job: \(lastError().map { String(cString: $0) } ?? "")")
        }
    }

    private func load() throws(PrintFailure) -> SharedLibrary {
        try Self.library.mapError { PrintFailure("\($0)") }.get()
    }

    private static func files(holding documents: [Data]) throws(PrintFailure) -> [File] {
        try Result {
            try documents.map { document in
                let file = try File.scratch()
                try file.write(Array(document))
                return file
            }
        }.mapError { PrintFailure("\($0)") }.get()
    }

    private static func queue(_ destination: cups_destination) -> PrintQueue? {
        func option(_ name: String) -> String? {
            let all = UnsafeBufferPointer(start: destination.options, count: Int(destination.option_count))
            return all.first { String(cString: $0.name) == name }.map { String(cString: $0.value) }.flatMap {
                $0.isEmpty ? nil : $0
            }
        }
        let name = String(cString: destination.name)
        // The address is saved by apps, so it names the queue and not the way to the server.
        guard let address = URL(string: "ipp://localhost/printers")?.appending(component: name) else { return nil }
        var queue = PrintQueue(name: name, title: option("printer-info") ?? name, address: address)
        queue.location = option("printer-location")
        queue.isDefault = destination.is_default != 0
        return queue
    }
}
