import Fingertip
import Foundation

// An app for the end-to-end tests, whose delegate is a plain NSObject. Each step gives the main run loop the next, and
// the last quits. With the argument "run" it starts without `main()`. With "idle" it only parks a thread.

let isLive = ProcessInfo.processInfo.environment["FINGERTIP_HEADLESS"] == nil

nonisolated func say(_ word: String) { FileHandle.standardOutput.write(Data("\(word) \(Thread.isMainThread)\n".utf8)) }

/// By then the main thread has nothing left to do, and sleeps.
nonisolated func soonOnAnotherThread(_ work: @escaping @Sendable () -> Void) {
    Thread.detachNewThread {
        Thread.sleep(forTimeInterval: 0.2)
        work()
    }
}

nonisolated func quit() { MainActor.assumeIsolated { UIApplication.shared.quit() } }

nonisolated func giveWorkFromOtherThreads() {
    soonOnAnotherThread {
        RunLoop.main.perform {
            say("block-from-thread")
            soonOnAnotherThread {
                let timer = Timer(timeInterval: 0.01, repeats: false) { _ in
                    say("timer-from-thread")
                    quit()
                }
                RunLoop.main.add(timer, forMode: .common)
            }
        }
    }
}

final class Delegate: NSObject, UIApplicationDelegate {
    func application(_: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?) -> Bool
    {
        if CommandLine.arguments.contains("idle") {
            Thread.detachNewThread { Thread.sleep(until: .distantFuture) }
            say("parked")
            return true
        }
        RunLoop.main.perform { say("block") }
        _ = Timer.scheduledTimer(withTimeInterval: 0.2, repeats: false) { _ in
            say("timer")
            giveWorkFromOtherThreads()
        }
        // A headless app ends when it has nothing to wait for, and it does not wait for threads.
        if !isLive { _ = Timer.scheduledTimer(withTimeInterval: 1.9, repeats: false) { _ in say("too-late") } }
        return true
    }
}

if CommandLine.arguments.contains("run") {
    var configuration = AppConfiguration()
    configuration.isHeadless = !isLive
    try UIApplication.shared.run(Delegate(), configuration: configuration)
} else {
    Delegate.main()
}
