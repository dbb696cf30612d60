<tileset name="set" tilewidth="2" tileheight="2"><image source="sheet.png"/></tileset>
