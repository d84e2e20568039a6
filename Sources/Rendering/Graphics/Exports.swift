@_exported import FingertipObjects
