import FingertipRaster
import Synchronization

/// The pixels that images can make again: what was decoded from their files, and their smaller forms.
///
/// Past its budget it lets go of what was used longest ago, but never of what the last frame showed. So a screen that
/// needs more than the budget gets it, and does not decode for every frame.
package final class PixelCache: Sendable {
    enum Form: Hashable {
        /// By how often the width and the height were halved.
        case halved(SIMD2<Int>)
        case fitted(ImageFit)
    }

    /// Who asks for pixels.
    package enum Use {
        case screen, drawing
        /// What is made for this is not kept.
        case once
    }

    private struct Entry: @unchecked Sendable {
        let bitmap: Bitmap
        var lastUse = 0
        var lastFrame = Int.min
    }

    private struct State {
        var entries: [ObjectIdentifier: [Form: Entry]] = [:]
        var pixelCount = 0
        var useCount = 0
        var frame = 0
    }

    /// 40 MB.
    package static let shared = PixelCache(pixelLimit: 10 << 20)

    private let pixelLimit: Int
    private let state = Mutex(State())

    init(pixelLimit: Int) { self.pixelLimit = pixelLimit }

    package func beginFrame() { state.withLock { $0.frame += 1 } }

    func bitmap(_ form: Form, of image: ObjectIdentifier, for use: Use) -> Bitmap? {
        state.withLock { state in
            guard var entry = state.entries[image]?[form] else { return Entry?.none }
            Self.note(use, of: &entry, in: &state)
            state.entries[image]?[form] = entry
            return entry
        }?.bitmap
    }

    func keep(_ bitmap: Bitmap, as form: Form, of image: ObjectIdentifier, for use: Use) {
        guard use != .once else { return }
        var entry = Entry(bitmap: bitmap)
        state.withLock { state in
            Self.remove(form, of: image, from: &state)
            state.pixelCount += entry.bitmap.bounds.area
            if state.pixelCount > pixelLimit { trim(&state) }
            Self.note(use, of: &entry, in: &state)
            state.entries[image, default: [:]][form] = entry
        }
    }

    func forget(_ image: ObjectIdentifier) {
        state.withLock { state in
            for form in state.entries[image]?.map(\.key) ?? [] {
                Self.remove(form, of: image, from: &state)
            }
        }
    }

    /// It leaves some room, so that the next few pictures need no search.
    private func trim(_ state: inout State) {
        let idle = state.entries.flatMap { [frame = state.frame] image, forms in
            forms.filter { $0.value.lastFrame < frame - 1 }.map {
                (image: image, form: $0.key, lastUse: $0.value.lastUse)
            }
        }
        for (image, form, _) in idle.sorted(by: { $0.lastUse < $1.lastUse }) where state.pixelCount > pixelLimit / 8 * 7
        {
            Self.remove(form, of: image, from: &state)
        }
    }

    private static func note(_ use: Use, of entry: inout Entry, in state: inout State) {
        state.useCount += 1
        entry.lastUse = state.useCount
        if use == .screen { entry.lastFrame = state.frame }
    }

    private static func remove(_ form: Form, of image: ObjectIdentifier, from state: inout State) {
        state.pixelCount -= state.entries[image]?.removeValue(forKey: form)?.bitmap.bounds.area ?? 0
        if state.entries[image]?.isEmpty == true { state.entries[image] = nil }
    }
}
