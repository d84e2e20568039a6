import Foundation

/// Foundation's own methods, for a module that hides them.
package enum FoundationFolders {
    package static func urls(
        for directory: FileManager.SearchPathDirectory, in domain: FileManager.SearchPathDomainMask
    ) -> [URL] {
        FileManager.default.urls(for: directory, in: domain)
    }

    package static func url(
        for directory: FileManager.SearchPathDirectory, in domain: FileManager.SearchPathDomainMask,
        appropriateFor url: URL?, create: Bool
    ) throws -> URL {
        try FileManager.default.url(for: directory, in: domain, appropriateFor: url, create: create)
    }
}
