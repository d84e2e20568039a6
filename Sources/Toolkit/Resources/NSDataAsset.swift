import FingertipCollections
import FingertipPosix

/// The name of a data set.
public typealias NSDataAssetName = String

/// The bytes of a data set of an asset catalogue.
open class NSDataAsset: NSObject {
    /// The name of the set.
    open private(set) var name: NSDataAssetName
    /// What its file holds.
    open private(set) var data: Data

    /// Reads a data set. It warns and fails if there is none.
    public init?(name: NSDataAssetName, bundle: Bundle = .main) {
        guard
            let set = bundle.resourceFolders.firstResult(of: { AssetCatalog.set(named: name, kind: "dataset", in: $0) }
            ),
            let path = AssetCatalog.entries(set.contents.data, style: .light).first.flatMap(set.path),
            let data = FileManager.default.contents(atPath: path)
        else {
            Program.warnOnce("the app has no data set named '\(name)'")
            return nil
        }
        self.name = name
        self.data = data
    }
}
