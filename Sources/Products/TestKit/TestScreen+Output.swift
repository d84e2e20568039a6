import Fingertip
import FingertipMedia
import FingertipPrinting
import Synchronization

extension TestScreen {
    /// The names of the files whose sound has started, in order. A test makes no noise.
    public var playedSounds: [String] { stage.environment.part(SoundLog.self).names }

    /// The PDFs that have been printed, once for each copy. A test screen has one printer, whose queue is called `Test`.
    public var printedDocuments: [Data] { printer.documents.withLock { $0 } }
}

final class TestPrinter: PrintService {
    let documents = Mutex<[Data]>([])

    func queues() -> [PrintQueue] {
        URL(string: "ipp://localhost/printers/Test").map {
            [PrintQueue(name: "Test", title: "Test Printer", address: $0)]
        } ?? []
    }

    func submit(_ job: PrintJob, to queue: PrintQueue) {
        documents.withLock {
            $0 += repeatElement(job.documents, count: job.options["copies"].flatMap(Int.init) ?? 1).joined()
        }
    }
}
