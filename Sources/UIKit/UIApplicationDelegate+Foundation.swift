extension UIApplicationDelegate where Self: UIResponder {
    /// Runs the app, with Foundation's timers. If it fails, one line names the cause and the exit status is 1.
    public static func main() {
        UIApplication.shared.serveForeignTimers = {
            // This fires the timers that are due. With none left it returns nil, a distant date, or a past one.
            RunLoop.main.limitDate(forMode: .default).map(\.timeIntervalSinceNow).flatMap { $0 < -1e6 ? nil : $0 }
        }
        runAsMain()
    }
}

extension CADisplayLink {
    /// Starts the calls, which come on the main thread in every mode.
    public func add(to runLoop: Foundation.RunLoop, forMode mode: Foundation.RunLoop.Mode) { start() }
}
