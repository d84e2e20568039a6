// swift-format-ignore-file: AlwaysUseLowerCamelCase

import FingertipEnvironment
import FingertipGeometry
import FingertipRaster
import Glibc

/// One thread's stack of current contexts.
private final class ContextStack {
    var entries: [(context: CGContext, imageScale: CGFloat?)] = []

    private static let key: pthread_key_t = {
        var key = pthread_key_t()
        pthread_key_create(&key) { stack in
            if let stack { Unmanaged<ContextStack>.fromOpaque(stack).release() }
        }
        return key
    }()

    static func forThisThread() -> ContextStack {
        if let stack = pthread_getspecific(key) { return Unmanaged.fromOpaque(stack).takeUnretainedValue() }
        let stack = ContextStack()
        pthread_setspecific(key, Unmanaged.passRetained(stack).toOpaque())
        return stack
    }
}

/// Returns the context that `draw(_:)` or an image renderer has made current on this thread.
public func UIGraphicsGetCurrentContext() -> CGContext? { ContextStack.forThisThread().entries.last?.context }

/// Makes `context` current.
public func UIGraphicsPushContext(_ context: CGContext) { ContextStack.forThisThread().entries.append((context, nil)) }

/// Makes the previous context current again.
public func UIGraphicsPopContext() { _ = ContextStack.forThisThread().entries.popLast() }

/// Makes a transparent image of one pixel to the point the current context.
public func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsBeginImageContextWithOptions(size, false, 1) }

/// Makes a blank image the current context; a scale of 0 means the screen's.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
    let scale = scale > 0 ? scale : Environment.current.screenScale
    let transform = CGAffineTransform(scaleX: scale, y: scale)
    let bounds = PixelBox(enclosing: CGRect(origin: .zero, size: size).applying(transform))
    let context = CGContext(bounds: bounds, transform: transform, bitmap: Bitmap(bounds: bounds, isOpaque: opaque))
    ContextStack.forThisThread().entries.append((context, scale))
}

/// Returns what the current image context holds, or nil if there is none or its size is empty or too large.
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
    guard let (context, scale) = ContextStack.forThisThread().entries.last, let scale else { return nil }
    return context.makeImage().map { UIImage(cgImage: $0, scale: scale) }
}

/// Drops the current image context.
public func UIGraphicsEndImageContext() {
    if ContextStack.forThisThread().entries.last?.imageScale != nil { UIGraphicsPopContext() }
}

/// Replaces a rectangle of the current context with its fill colour.
public func UIRectFill(_ rect: CGRect) {
    UIGraphicsGetCurrentContext()?.clear(rect)
    UIGraphicsGetCurrentContext()?.fill(rect)
}
