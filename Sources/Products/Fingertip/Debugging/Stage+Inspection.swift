import FingertipPosix
import Glibc

extension Stage {
    package func writeInspection(to path: String?) throws(AppError) {
        guard let path else { return }
        // The window still has to show whatever this update has taken.
        drawFrame { screen.compositor.spoil($0.extents) }
        guard let picture = publicPicture()?.encodedAsPNG() else {
            throw AppError("\(path): the picture has too many pixels; the limit is \(Bitmap.pixelLimit)")
        }
        let page = InspectionPage(title: Program.name, picture: picture, views: InspectedView.all(on: screen))
        do { try File.writeWhole(Array(page.html.utf8), to: path) } catch {
            throw AppError(error.retold(about: path, as: "write the page").description)
        }
    }

    /// The app goes on, whatever comes of it.
    func inspectNow(into path: String) {
        do {
            try writeInspection(to: path)
            Program.writeToStandardError("The views are in \(path).\n")
        } catch { Program.warn(error.description) }
    }
}

/// Calls back on the main thread for each SIGUSR1.
final class InspectionSignal: EventSource {
    private nonisolated static let wakeEvent = WakeEvent()

    private let action: () -> Void

    init(action: @escaping () -> Void) {
        self.action = action
        Self.wakeEvent.clear()  // This makes it, which the handler must not have to do.
        signal(SIGUSR1) { _ in InspectionSignal.wakeEvent.signal() }
    }

    func prepareToWait() -> Wait { Wait(readable: Self.wakeEvent.descriptor) }

    func didWake(isReady: Bool) {
        guard isReady else { return }
        Self.wakeEvent.clear()
        action()
    }
}
