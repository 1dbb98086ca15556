"""Fantasy Ranch: Greenhorn, Wrangler and Boss. docs/rules/ranch.md has the rules R1 to R32."""
